class Hotel:
    def __init__(self):
        self.rooms = dict.fromkeys(range(1, 6))
        self.cash = 0

    def arrive(self, no):
        if self.rooms[no]:
            return f"Room {no} is not available."
        guest = input("Guest: ")
        stay = int(input("Number of nights: "))
        self.rooms[no] = [guest, stay]
        return f"Booked room {no} for {guest}, {stay} night(s)."

    def leave(self, no):
        if self.rooms[no] is None:
            return f"Room {no} has no guest."
        guest, stay = self.rooms[no]
        self.rooms[no] = None
        due = (stay if stay < 7 else stay - 1) * (120 if no in (4, 5) else 80)
        self.cash += due
        return f"{guest} checked out. Bill: ${due:.2f}\n(takings so far ${self.cash:.2f})"

h = Hotel()
print("Seaside Inn - standard $80, deluxe $120")
while True:
    m = int(input("\nMENU\n 1: Check in\n 2: Check out\n 3: List rooms\n 4: Quit\nYour choice: "))
    if m in (1, 2):
        no = int(input("Room no: "))
        if no not in h.rooms: print("Invalid room number.")
        else: print(h.arrive(no) if m == 1 else h.leave(no))
    elif m == 3:
        for no, v in h.rooms.items():
            print("Room", no, "->", v[0] if v else "Vacant")
    elif m == 4:
        print(f"Closing. Total income was ${h.cash:.2f}")
        break
    else:
        print("Try again.")
