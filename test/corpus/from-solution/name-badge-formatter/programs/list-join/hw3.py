def main():
    parts = []
    parts.append(input('First name please: ').lower())
    mid = input('Middle name please (- = none): ').lower()
    if mid.isalpha():
        parts.append(mid)
    parts.append(input('Last name please: ').lower())
    print(parts)  #test

    d = parts[-1].capitalize() + ', ' + parts[0].capitalize()
    if len(parts)==3:
        d = d + ' ' + mid[0].upper() + '.'
    print('Directory =',d)
    print('Login =',parts[0][0]+parts[-1][:5])
    print('Initials =','.'.join([p[0] for p in parts]).upper()+'.')

main()
