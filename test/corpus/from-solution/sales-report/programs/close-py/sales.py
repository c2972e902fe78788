sales = []
x = int(input("Sales for store 1 (-1 to finish): "))
while x != -1:
    sales.append(x)
    x = int(input(f"Sales for store {len(sales)+1} (-1 to finish): "))
if len(sales) == 0:
    print("No sales were entered.")
else:
    print("\nStore\tSales")
    for i in range(len(sales)):
        print(i + 1, sales[i], sep="\t")
    print("Total: $" + str(sum(sales)))
    print("Average: $%.2f" % (sum(sales) / len(sales)))
    print("Best Store:", sales.index(max(sales)) + 1)
    print("\nSales Chart")
    for i in range(len(sales)):
        print(f"Store {i+1}:", "*" * (sales[i] // 100))
