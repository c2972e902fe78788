items = {
    1: {"name": "Chips", "price": 85, "stock": 2},
    2: {"name": "Candy", "price": 60, "stock": 3},
    3: {"name": "Soda", "price": 125, "stock": 1},
}
receipts = []

print("Vending Machine")
while True:
    print()
    for key, it in items.items():
        print(f"{key}) {it['name']}: {it['price']} cents, {it['stock']} left")
    print("0) Quit")
    selection = int(input("Select an item: "))
    if selection == 0:
        break
    if selection not in items:
        print("That is not a valid choice.")
        continue
    item = items[selection]
    if item["stock"] <= 0:
        print(item["name"], "is sold out.")
        continue

    inserted = 0
    while inserted < item["price"]:
        print("Still due:", item["price"] - inserted, "cents")
        coin = int(input("Insert coin: "))
        if coin in [5, 10, 25, 100]:
            inserted += coin
        else:
            print("That coin was rejected.")

    print("Dispensing", item["name"])
    item["stock"] -= 1
    receipts.append(item["price"])
    change = inserted - item["price"]
    if change == 0:
        print("No change due.")
    else:
        quarters, rest = divmod(change, 25)
        dimes, rest = divmod(rest, 10)
        print(f"Your change is {change} cents ({quarters} quarters, {dimes} dimes, {rest // 5} nickels)")

print("Items sold:", len(receipts))
print("Money made:", sum(receipts), "cents")
