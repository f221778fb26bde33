import ifaddr

from shipboard.web.addresses import addresses


def test_the_home_network_comes_first_and_this_computer_last(monkeypatch):
    listed = {
        "lo": "127.0.0.1",
        "wan0": "8.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.3.3",
        "eth1": "10.0.0.5",
        "wlan0": "192.168.1.20",
        "six": ("fe80::1", 0, 1),
    }
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in listed.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    names = [address.network for address in addresses()]
    assert names == ["wlan0", "eth1", "docker0", "wan0", "this computer only"]
