def get_time():
    a, b = map(int, input("Enter hour and minute: ").split())
    if 0 <= a < 24 and 0 <= b < 60:
        return a, b
    print("Invalid time, try again.")
    return get_time()

hr, mn = get_time()
length = int(input("Enter duration (min): "))
th, tm = divmod(length, 60)
carry, mn = divmod(mn + tm, 60)
d, hr = divmod(hr + th + carry, 24)
#print(d, hr, mn)
when = "the same day"
if d == 1:
    when = "1 day later"
if d > 1:
    when = f"{d} days later"
print(f"After {th}h {tm}m the ferry arives at {hr:02}:{mn:02} ({hr%12 or 12}:{mn:02} {'PM' if hr>=12 else 'AM'}), {when}.")
