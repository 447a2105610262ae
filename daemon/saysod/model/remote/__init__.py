"""Models on other machines. The providers' libraries load only in child processes."""
