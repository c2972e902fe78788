cart = {}

def show():
    if not cart:
        print("The cart is empty.")
    for name, (price, qty) in cart.items():
        print(f"{name} {qty} x ${price:.2f} = ${price*qty:.2f}")

while True:
    print("1) Add  2) Remove  3) View  4) Check out")
    choice = int(input("Your choice: "))
    if choice == 1:
        name = input("Item name: ")
        price = float(input("Unit price: "))
        qty = int(input("Quantity: "))
        if name in cart:
            qty += cart[name][1]
        cart[name] = (price, qty)
        print(f"Added {name}.")
    elif choice == 2:
        name = input("Item to remove: ")
        if name in cart:
            del cart[name]
            print(f"Removed {name}.")
        else:
            print(f"{name} is not in the cart.")
    elif choice == 3:
        show()
    elif choice == 4:
        break
    else:
        print("Invalid choice.")
    print()

print("RECEIPT")
show()
sub = sum(p * q for p, q in cart.values())
print(f"Subtotal: ${sub:.2f}")
print(f"Tax: ${sub*0.08:.2f}")
print(f"Total: ${sub*1.08:.2f}")
print("Thank you for shopping!")
