"""What every page is made with, and the front pages."""
