prev = int(input("Previous reading: "))
cur = int(input("Current reading: "))
while cur < prev:
    print("Current reading is too low.")
    cur = int(input("Current reading: "))
paper = input("Paperless (y/n)? ")
units = cur - prev
cents = 0
for u in range(1, units + 1):
    if u <= 100: cents += 10
    elif u <= 300: cents += 15
    else: cents += 25
total = cents + 800
if paper == "y": total -= 150
print("Units used:", units)
print(f"Energy charge: ${cents/100:.2f}")
print(f"Total: ${total/100:.2f}")
if units > 400: print("Warning: high usage.")
