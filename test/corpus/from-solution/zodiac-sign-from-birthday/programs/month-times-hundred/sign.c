#include <stdio.h>

int main()
{
    int mm, dd, code;
    int days[] = {0,31,29,31,30,31,30,31,31,30,31,30,31};
    printf("MM: ");
    scanf("%d", &mm);
    printf("DD: ");
    scanf("%d", &dd);
    printf("You entered %02d/%02d\n", mm, dd);
    if (mm < 1 || mm > 12 || dd < 1 || dd > days[mm]) {
        printf("ERROR: date does not exist\n");
        return 0;
    }
    code = mm * 100 + dd;
    printf("Zodiac = ");
    if (code < 120) printf("CAPRICORN");
    else if (code < 219) printf("AQUARIUS");
    else if (code < 321) printf("PISCES");
    else if (code < 420) printf("ARIES");
    else if (code < 521) printf("TAURUS");
    else if (code < 621) printf("GEMINI");
    else if (code < 723) printf("CANCER");
    else if (code < 823) printf("LEO");
    else if (code < 923) printf("VIRGO");
    else if (code < 1023) printf("LIBRA");
    else if (code < 1122) printf("SCORPIO");
    else if (code < 1222) printf("SAGITTARIUS");
    else printf("CAPRICORN");
    printf("\n");
    return 0;
}
