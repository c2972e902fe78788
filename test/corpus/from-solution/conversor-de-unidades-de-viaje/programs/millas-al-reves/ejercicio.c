#include <stdio.h>

int main() {
   int op;
   double a, b;
   printf("MENU\n1 km a millas\n2 kg a libras\n3 litros a galones\n4 celsius a fahrenheit\n");
   printf("Elija: ");
   scanf("%d", &op);
   if (op > 0 && op < 5) {
      printf("Valor a convertir: ");
      scanf("%lf", &a);
      if (a <= 0 && op != 4) {
         printf("Valor no valido\n");
      } else if (op == 1) {
         b = a * 1.609344;
         printf("Total: %.2f millas\n", b);
      } else if (op == 2) {
         b = a * 2.20462;
         printf("Total: %.2f libras\n", b);
      } else if (op == 3) {
         b = a / 3.78541;
         printf("Total: %.2f libras\n", b);
      } else {
         b = a * 9 / 5 + 32;
         printf("Total: %.2f fahrenheit\n", b);
      }
   }
   else printf("Opcion no valida\n");
   return 0;
}
