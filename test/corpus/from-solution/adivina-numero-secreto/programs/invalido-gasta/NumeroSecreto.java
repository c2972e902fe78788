import java.util.Random;
import java.util.Scanner;

public class NumeroSecreto {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        Random azar = new Random();
        int secreto = 1 + azar.nextInt(20);
        System.out.print("\033[H\033[2J");
        System.out.flush();
        System.out.println("Tienes 5 oportunidades para adivinar el numero");

        for (int i = 1; i <= 5; i++) {
            System.out.print("Escribe un numero: ");
            int numero = entrada.nextInt();
            if (numero < 1 || numero > 20) {
                System.out.println("Debe estar entre 1 y 20, vuelve a probar");
                continue;
            }
            if (numero == secreto) {
                System.out.println("Felicidades, acertaste en " + i + " intentos");
                System.exit(0);
            } else if (numero < secreto) {
                System.out.println("El numero secreto es mayor");
            } else {
                System.out.println("El numero secreto es menor");
            }
        }
        System.out.println("Has perdido, el numero era " + secreto);
    }
}
