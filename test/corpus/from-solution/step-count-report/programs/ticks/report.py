def get_days():
    d = int(input("Days to record: "))
    if d not in range(1, 8):
        print("ERROR - must be 1 thru 7")
        return get_days()
    return d

goal = int(input("Step goal: "))
data = {}
for day in range(1, get_days() + 1):
    data[day] = int(input("  Day %d: " % day))
print("=========== REPORT ===========")
for day, s in data.items():
    print("Day", day, ("*" * int(s / 1000)).ljust(15), s, "(goal met)" if s >= goal else "")
print("==============================")
print("TOTAL STEPS:", sum(data.values()))
print("AVERAGE STEPS:", round(sum(data.values()) / len(data), 1))
print("BEST DAY: Day", max(data, key=data.get))
print("DAYS GOAL MET:", len([s for s in data.values() if s >= goal]))
