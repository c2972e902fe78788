months={}
for m in range(1,int(input("months? "))+1):
    months[m]=float(input("month %d: "%m))
    while months[m]<0:
        months[m]=float(input("no negatives, enter it again: "))
low=min(months,key=months.get)
high=max(months,key=months.get)
tot=0
dry=0
for v in months.values():
    tot=tot+v
    if v<2.0: dry+=1
print("lowest = month %d, %.2f"%(low,months[low]))
print("highest = month %d, %.2f"%(high,months[high]))
print("total = %.2f"%tot)
print("avg = %.2f"%(tot/len(months)))
print("dry months =",dry)
