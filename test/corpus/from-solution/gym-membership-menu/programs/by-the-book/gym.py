sold = 0
total = 0
while True:
    print("1. Adult ($40 a month)\n2. Child ($20 a month)\n3. Senior ($30 a month)\n4. Quit")
    c = int(input("Enter your choice: "))
    if c == 4:
        break
    if c < 1 or c > 4:
        print("Invalid choice.")
        continue
    m = int(input("How many months? "))
    if m < 1 or m > 24:
        print("Invalid months.")
        continue
    cost = [40, 20, 30][c - 1] * m
    if m >= 12:
        cost = cost * 0.9
    print(f"Charge: ${cost:.2f}")
    sold += 1
    total += cost
print("Memberships sold:", sold)
print(f"Total: ${total:.2f}")
