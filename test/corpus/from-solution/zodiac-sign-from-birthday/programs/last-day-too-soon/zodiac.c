#include <stdio.h>

int main(void) {
    char sign[13][15] = {"Capricorn","Aquarius","Pisces","Aries","Taurus","Gemini",
    "Cancer","Leo","Virgo","Libra","Scorpio","Sagittarius","Capricorn"};
    int last[12] = {19,18,20,19,20,20,22,22,22,22,21,21};
    int month, day, maxday = 31;

    printf("Birth month: ");
    scanf("%d", &month);
    printf("Birth day: ");
    scanf("%d", &day);

    if (month == 2) maxday = 29;
    if (month == 4 || month == 6 || month == 9 || month == 11) maxday = 30;

    if (month < 1 || month > 12 || day < 1 || day > maxday)
        printf("Sorry, bad date.\n");
    else if (day < last[month-1])
        printf("You're a %s\n", sign[month-1]);
    else
        printf("You're a %s\n", sign[month]);
    return 0;
}
