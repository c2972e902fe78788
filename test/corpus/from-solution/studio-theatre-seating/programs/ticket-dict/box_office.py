tickets = {}

def display():
    print()
    for row in range(1, 5):
        marks = ["*" if (row, seat) in tickets else "#" for seat in range(1, 7)]
        print(f"Row {row}: " + " ".join(marks))

def buy():
    row = int(input("Row (1-4): "))
    seat = int(input("Seat (1-6): "))
    if not (1 <= row <= 4 and 1 <= seat <= 6):
        print("Invalid seat, it doesn't exist.")
        return
    if (row, seat) in tickets:
        print("Seat unavailable, it was sold already.")
        return
    tickets[(row, seat)] = 10.0
    if row <= 2:
        tickets[(row, seat)] += 5
    print(f"Purchase complete! Cost: ${tickets[(row, seat)]:.2f}")
    display()

def report():
    print("--- Report ---")
    print(f"Free:  {24 - len(tickets)}")
    print(f"Sold:  {len(tickets)}")
    print(f"Money: ${sum(tickets.values()):.2f}")

choice = 0
while choice != 4:
    print("""
[1] Show chart
[2] Buy ticket (front $15, back $10)
[3] Report
[4] Quit""")
    choice = int(input("Select an option: "))
    if choice == 1: display()
    elif choice == 2: buy()
    elif choice == 3: report()
    elif choice == 4: print("Closing box office...")
    else: print("That's not on the menu.")
