"""The site: views that parse a request, call a service and draw. All are made with `kit`."""
