class Card:
    def __init__(self):
        self.balance = 5.0
        self.history = []

    def load(self, amt):
        if amt < 1:
            print(f"Error: {amt} is not a valid amount.")
            return
        if self.balance + amt > 50:
            print(f"Error: card holds at most $50.00 (you have ${self.balance:.2f}).")
            return
        self.balance += amt
        print(f"Loaded ${amt:.2f}. Your balance is ${self.balance:.2f}")

    def ride(self, zones):
        prices = {1: 2.25, 2: 3.5, 3: 4.75}
        if zones not in prices:
            print("Error: we only have zones 1, 2 and 3.")
            return
        price = prices[zones]
        if (len(self.history)+1) % 4 == 0:
            price = 0
            print("*** Loyalty reward, this one is free ***")
        if price > self.balance:
            print(f"Insufficent funds, you need ${price - self.balance:.2f} more.")
            return
        self.balance -= price
        self.history.append(price)
        print(f"Ride #{len(self.history)} charged ${price:.2f}")
        print(f"Your balance is ${self.balance:.2f}")


def menu():
    print("\n========= MENU =========")
    for i, item in enumerate(["Load card", "Ride the train", "View summary", "Exit"]):
        print(f"[{i+1}] {item}")
    print("========================")
    return int(input("Select an option: "))

card = Card()
opt = menu()
while opt != 4:
    if opt == 1:
        card.load(int(input("Amount to load: $")))
    elif opt == 2:
        card.ride(int(input("Number of zones travelled: ")))
    elif opt == 3:
        print(f"You have ${card.balance:.2f} after {len(card.history)} ride(s) costing ${sum(card.history):.2f} in total.")
    else:
        print("Error: unknown option.")
    opt = menu()
print(f"Card returned with ${card.balance:.2f} on it. Have a nice day :)")
