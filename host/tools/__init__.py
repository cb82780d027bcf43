"""Tools around the host: the doctor, the demo and the boot service."""
