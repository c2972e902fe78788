#include <stdio.h>
int read_votes(int number) {
    int x;
    for (;;) {
        printf("Votes of candidate %d: ", number);
        scanf("%d", &x);
        if (x >= 0) return x;
        printf("%d is not allowed.\n", x);
    }
}
int main(void) {
    struct { char name[32]; int votes; } c[5];
    int n, sum = 0, high = -1, win = 0;
    printf("Enter how many candidates ran: ");
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        printf("Name of candidate %d: ", i + 1);
        scanf("%31s", c[i].name);
        c[i].votes = read_votes(i + 1);
        sum += c[i].votes;
        if (c[i].votes > high) { high = c[i].votes; win = i; }
    }
    printf("\n      ELECTION REPORT\n===========================\n%-10s%7s%10s\n", "Candidate", "Votes", "% of all");
    for (int i = 0; i < n; i++) printf("%-10s%7d%9.1f%%\n", c[i].name, c[i].votes, c[i].votes * 100.0 / sum);
    printf("===========================\nTotal votes : %d\nWinner      : %s\n", sum, c[win].name);
    if (high * 2 > sum) printf("%.1f%% is a majority.\n", high * 100.0 / sum);
    else printf("%.1f%% is not enough. A runoff is needed.\n", high * 100.0 / sum);
    return 0;
}
