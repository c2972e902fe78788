#include <stdio.h>
#include <string.h>
int main() {
  char name[80], color[80], city[80];
  int days; double fee, extra;
  printf("Passenger: ");  scanf(" %[^\n]", name);
  printf("Bag color: ");  scanf(" %[^\n]", color);
  printf("Found in city: ");  scanf(" %[^\n]", city);
  do {
    printf("Days late: ");
    scanf("%d", &days);
    if (days < 1) printf("Days must be positive.\n");
  } while (days < 1);
  printf("Fee paid: ");  scanf("%lf", &fee);
  extra = 12.5 * days;
  if (extra > 100) extra = 100;

  printf("\nDear %s,\n", name);
  if (strchr("aeiou", color[0]) != NULL)
    printf("We are sorry that we lost your bag. We have found an %s bag in %s.\n", color, city);
  else
    printf("We are sorry that we lost your bag. We have found a %s bag in %s.\n", color, city);
  if (days == 1) printf("It will reach you %d day late.\n", days);
  else printf("It will reach you %d days late.\n", days);
  printf("We owe you $%.2f.\n", fee + extra);
  printf("We hope you get to see %s too someday, %s.\n", name, city);
  return 0;
}
