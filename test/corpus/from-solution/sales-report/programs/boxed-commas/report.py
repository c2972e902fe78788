def get_data():
    data = {}
    print("Type -1 when your done")
    while True:
        amt = int(input("Store #%d sales: $" % (len(data) + 1)))
        if amt < 0:
            return data
        data[len(data) + 1] = amt

data = get_data()
if not data:
    print("Nothing to report!")
    quit()
line = "+-------+----------+"
print(line + "\n| STORE |  AMOUNT  |\n" + line)
for k, v in data.items():
    print(f"| {k:^5} | ${v:>7,} |")
print(line)
t = sum(data.values())
print(f"All stores together sold ${t:,}")
print(f"Thats an avarage of ${t/len(data):,.2f} per store")
top = max(data, key=data.get)
print(f"Top seller is store #{top} with ${data[top]:,}")
print("BAR GRAPH (* = $100)")
for k, v in data.items():
    print(f"#{k} |" + "*" * int(v / 100))
