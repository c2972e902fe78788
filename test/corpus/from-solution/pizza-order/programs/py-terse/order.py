print("1 = small (8.00), 2 = medium (10.50), 3 = large (13.25)")
total = 0
n = 0
more = "y"
while more in ("y", "Y"):
    size = int(input("what size do you want "))
    while size < 1 or size > 3:
        size = int(input("invalid size, try again "))
    top = int(input("how many topings "))
    while top < 0 or top > 5:
        top = int(input("invalid amount, try again "))
    p = [8, 10.5, 13.25][size - 1] + 1.25 * top
    print("that one is %.2f dollars" % p)
    total += p
    n += 1
    more = input("another one? y/n ")
fee = 0
if input("delivery? y/n ") in ("y", "Y") and total < 30:
    fee = 3
print("you got %d pizzas for %.2f plus %.2f tax and %.2f delivery" % (n, total, total * 0.08, fee))
print("you owe %.2f" % (total + total * 0.08 + fee))
