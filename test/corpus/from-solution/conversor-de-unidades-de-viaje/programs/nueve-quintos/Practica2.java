import java.util.Scanner;

public class Practica2 {
  public static void main(String[] args) {
    Scanner leer = new Scanner(System.in);
    System.out.println("1. Kilometros a millas");
    System.out.println("2. Kilogramos a libras");
    System.out.println("3. Litros a galones");
    System.out.println("4. Celsius a Fahrenheit");
    System.out.print("Escoja una opcion: ");
    int op = leer.nextInt();
    if (op < 1 || op > 4) {
      System.out.println("Opcion no valida");
    } else {
      System.out.print("Cantidad: ");
      double c = Double.parseDouble(leer.next());
      if (op == 4) {
        double f = (9 / 5) * c + 32;
        System.out.printf("Resultado: %.2f Fahrenheit\n", f);
      } else if (c < 0) {
        System.out.println("La cantidad no puede ser negativa");
      } else if (op == 1) {
        System.out.printf("Resultado: %.2f millas\n", c / 1.609344);
      } else if (op == 2) {
        System.out.printf("Resultado: %.2f libras\n", c * 2.20462);
      } else {
        System.out.printf("Resultado: %.2f galones\n", c / 3.78541);
      }
    }
  }
}
