TAX = 8

def row(name, amount):
    print(name.ljust(20, ".") + ("$%.2f" % amount).rjust(9, "."))

sub = float(input("Subtotal: "))
rate = int(input("Gratuity (%): "))
while True:
    guests = int(input("Guests: "))
    if guests > 0:
        break
    print("** invalid number of guests **")
if guests > 5 and rate < 18:
    print("NOTE: minimum gratuity applied for large party")
    rate = 18
t = sub * TAX / 100
g = sub * rate / 100
print("\n" + "=" * 29)
print("THE HUNGRY OTTER".center(29))
print("=" * 29)
row("Subtotal", sub)
row("Tax (8%)", t)
row(f"Gratuity ({rate}%)", g)
print("-" * 29)
row("TOTAL", sub + t + g)
row(f"Per guest (x{guests})", (sub + t + g) / guests)
print("\nThank you, come again!")
