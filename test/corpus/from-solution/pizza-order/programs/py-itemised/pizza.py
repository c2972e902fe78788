SIZES = {1: ("Small", 8.0), 2: ("Medium", 10.5), 3: ("Large", 13.25)}
order = []
print("~~~ Mamma Mia's ~~~")
while True:
    for k, (n, p) in SIZES.items():
        print(f"  [{k}] {n:<8}${p:.2f}")
    s = int(input("Size: "))
    while s not in SIZES:
        print("We don't have that size.")
        s = int(input("Size: "))
    t = int(input("Number of toppings: "))
    while not 0 <= t <= 5:
        print("Between 0 and 5 please.")
        t = int(input("Number of toppings: "))
    cost = SIZES[s][1] + t * 1.25
    order.append((SIZES[s][0], t, cost))
    print(f"Added a {SIZES[s][0]} with {t} topping(s) for ${cost:.2f}")
    if input("Add more? ").lower() == "n":
        break
d = input("Delivered? ").lower() == "y"
sub = sum(o[2] for o in order)
fee = 3 if d and sub < 30 else 0
print("=" * 30)
for n, t, c in order:
    print(f"{n} + {t} toppings   ${c:.2f}")
print("=" * 30)
print("Pizzas ordered:", len(order))
for label, v in (("Subtotal", sub), ("Tax (8%)", sub * .08), ("Delivery", fee), ("TOTAL", sub * 1.08 + fee)):
    print(f"{label:.<20}${v:.2f}")
