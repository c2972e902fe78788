def show(title, things):
    print()
    print(title)
    for t in things:
        print(t, end="   ")
    print()

print("Amount of numbers:")
n = int(input())
data = []
while len(data) < n:
    print("Next number:")
    data.append(int(input()))

low = data[0]
high = data[0]
total = 0
for d in data:
    total += d
    if d < low: low = d
    if d > high: high = d

show("Lowest", [low])
show("Highest", [high])
show("Mean", ["%.3f" % (total / n)])
show("Sum", [total])
show("Just the evens", [d for d in data if d % 2 == 0])
show("Sorted", sorted(data))
