print("*** CHECKOUT ***")
p = float(input("Price: "))
q = int(input("Amount of items: "))
steps = 0
for limit in (10, 20, 50):
    if q >= limit:
        steps += 1
subtotal = p * q
discount = round(subtotal * steps / 10, 2)
salestax = round(0.07 * (subtotal - discount), 2)
print("Your total is $%.2f" % (subtotal + salestax - discount))
print("Here is the breakdown:")
print(" - subtotal $%.2f" % subtotal)
print(" - discount $%.2f" % discount)
print(" - sales tax $%.2f" % salestax)
