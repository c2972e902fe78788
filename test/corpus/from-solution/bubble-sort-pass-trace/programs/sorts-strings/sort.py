n = int(input("How many items: "))
while n not in range(2, 9):
    print("Invalid amount.")
    n = int(input("How many items: "))

items = []
for i in range(n):
    items.append(input("Item " + str(i + 1) + ": "))

print("Start: " + " ".join(items))
total = 0
for i in range(1, n):
    flag = 0
    for j in range(0, n - i):
        if items[j] > items[j + 1]:
            items[j], items[j + 1] = items[j + 1], items[j]
            flag = 1
            total += 1
    print("Pass " + str(i) + ": " + " ".join(items))
    if flag == 0:
        break
print("End: " + " ".join(items))
print("Swaps: " + str(total))
