#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    srand(time(0));
    int month = 1 + rand() % 12;
    printf("You drew %d\n", month);
    switch(month) {
        case 1: puts("January - 31 days"); break;
        case 2: puts("February - 28 days"); break;
        case 3: puts("March - 31 days"); break;
        case 4: puts("April - 30 days"); break;
        case 5: puts("May - 31 days"); break;
        case 6: puts("June - 30 days");
        case 7: puts("July - 31 days"); break;
        case 8: puts("August - 31 days"); break;
        case 9: puts("September - 30 days"); break;
        case 10: puts("October - 31 days"); break;
        case 11: puts("November - 30 days"); break;
        case 12: puts("December - 31 days"); break;
    }
}
