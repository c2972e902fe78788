import random
print("This program simulates a bean machiene")
b = int(input("How many beans? "))
s = int(input("And how many slots? "))
results = []
for i in range(b):
    rights = 0
    print("Bean path:", end=" ")
    for j in range(s - 1):
        if random.randint(1, 2) == 1:
            print("L", end=" ")
        else:
            print("R", end=" ")
            rights = rights + 1
    print()
    results.append(rights)
most = 0
for k in range(s):
    if results.count(k) == 0:
        print("Slot", k, "is empty")
    else:
        print("Slot", k, "contains", results.count(k))
    if results.count(k) > results.count(most):
        most = k
print("The slot with the most beens is slot", most)
