"""The planning page. Each section is a class over the shared `PlanState`, and `page` joins them."""
