price = float(input("Enter the unit price: $"))
qty = int(input("Enter the number purchased: "))
if qty >= 50:
    rate = 0.30
elif qty >= 20:
    rate = 0.20
elif qty >= 10:
    rate = 0.10
else:
    rate = 0
sub = price * qty
off = round(sub * rate, 2)
tax = round((sub - off) * 0.07, 2)
print(f"Subtotal: ${sub:,.2f}")
print(f"Discount ({rate:.0%}): ${off:,.2f}")
print(f"Tax (7%): ${tax:,.2f}")
print(f"Total: ${sub - off + tax:,.2f}")
