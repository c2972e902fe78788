def ask(q, lo, hi):
    while True:
        v = int(input(q))
        if lo <= v <= hi:
            return v
        print("Not a valid option")
print("1 Small $8.00\n2 Medium $10.50\n3 Large $13.25")
sub = n = 0
while True:
    p = (8, 10.5, 13.25)[ask("Pizza size? ", 1, 3) - 1] + 1.25 * ask("Topping count? ", 0, 5)
    print(f"Pizza is ${p:.2f}")
    sub += p
    n += 1
    if input("Another? ").lower() != "y":
        break
fee = 3 if input("Delivery? ").lower() == "y" and sub < 30 else 0
tax = (sub + fee) * .08
print(f"Pizzas: {n}\nSubtotal: ${sub:.2f}\nTax: ${tax:.2f}\nDelivery: ${fee:.2f}\nTotal: ${sub + tax + fee:.2f}")
