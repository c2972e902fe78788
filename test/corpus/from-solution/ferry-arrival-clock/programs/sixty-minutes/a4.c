#include <stdio.h>
int main() {
    int h, m, trip, days, h12;
    printf("Enter departure time: ");
    scanf("%d %d", &h, &m);
    while (h < 0 || h > 23 || m < 0 || m > 59) {
        printf("Invalid time.\nEnter departure time: ");
        scanf("%d %d", &h, &m);
    }
    printf("Enter trip length: ");
    scanf("%d", &trip);
    h = h + trip / 60;
    m = m + trip % 60;
    if (m > 60) { // carry the one
        m = m - 60;
        h++;
    }
    days = h / 24;
    h = h % 24;
    h12 = h % 12 == 0 ? 12 : h % 12;
    printf("Trip length: %d hours %d minutes\n", trip / 60, trip % 60);
    printf("Arrival: %02d:%02d\n", h, m);
    printf("Arrival: %d:%02d %s\n", h12, m, h < 12 ? "AM" : "PM");
    if (days) printf("%d day(s) later\n", days); else printf("Same day\n");
    return 0;
}
