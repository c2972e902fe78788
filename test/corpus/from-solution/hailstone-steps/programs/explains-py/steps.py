def main():
    n = int(input("Start at: "))
    if n < 1:
        print("Too small.")
        main()
        return
    step = 0
    record = n
    while n != 1:
        if n % 2 == 0:
            print("step %d: %d (even)" % (step, n))
            n //= 2
        else:
            print("step %d: %d (odd)" % (step, n))
            n = 3 * n + 1
        step += 1
        record = max(record, n)
    print("step %d: 1 (done)" % step)
    print("")
    print("Finished in %d steps" % step)
    print("Largest number seen: %d" % record)
    if input("Again (y or n): ") == "y":
        main()

main()
