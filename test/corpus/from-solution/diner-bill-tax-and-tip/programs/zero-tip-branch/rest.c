#include <stdio.h>

int main(void) {
  double price, tax, tip;
  int percent;
  printf("Whats the meal price? ");
  scanf("%lf", &price);
  printf("Whats the tip percent? ");
  scanf("%d", &percent);
  tax = price * 0.07;
  if (percent == 0) {
    printf("Tax amount: %.2f dollars\n", tax);
    printf("Tip amount: 0.00 dollars\n");
    printf("Total amount: %.2f dollars\n", price + tax);
    printf("Sorry you didnt like the service\n");
  } else {
    tip = price * percent / 100;
    printf("Tax amount: %.2f dollars\n", tax);
    printf("Tip amount: %.2f dollars\n", tip);
    printf("Total amount: %.2f dollars\n", price + tax + tip);
  }
  return 0;
}
