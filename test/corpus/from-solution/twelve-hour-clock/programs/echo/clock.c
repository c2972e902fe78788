#include <stdio.h>

int main() {
    int hour, minute;
    char reply[10];
    do {
        printf("Please enter the hour (24-hour clock): ");
        scanf("%d", &hour);
        printf("Please enter the minute: ");
        scanf("%d", &minute);
        printf("You typed hour %d and minute %d.\n", hour, minute);
        if (hour < 0 || hour >= 24 || minute < 0 || minute >= 60) {
            printf("ERROR: out of range.\n");
        } else {
            int h = hour % 12;
            if (h == 0) h = 12;
            printf("Equivalent 12-hour time:\n    %d:%.2d %cM\n", h, minute, hour / 12 ? 'P' : 'A');
        }
        printf("Type y to repeat or n to quit: ");
        scanf("%9s", reply);
    } while (reply[0] != 'n');
    return 0;
}
