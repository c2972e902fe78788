import java.util.Scanner;

public class Adivinanza {

    static void esperar() throws InterruptedException {
        System.out.print("Comprobando");
        for (int i = 0; i < 3; i++) {
            Thread.sleep(150);
            System.out.print(".");
        }
        System.out.println();
    }

    public static void main(String[] args) throws InterruptedException {
        Scanner teclado = new Scanner(System.in);
        int aleatorio = (int) (Math.random() * 20 + 1);
        int quedan = 5;
        boolean gano = false;

        System.out.println("Estoy pensando un número entre 1 y 20");
        while (quedan > 0 && !gano) {
            System.out.println("¿Cuál crees que es?");
            int num = teclado.nextInt();
            if (num >= 1 && num <= 20) {
                esperar();
                quedan--;
                if (num == aleatorio) {
                    gano = true;
                } else if (num > aleatorio) {
                    System.out.println("Te has pasado. Te quedan " + quedan + " intentos");
                } else {
                    System.out.println("Te has quedado corto. Te quedan " + quedan + " intentos");
                }
            } else {
                System.out.println("Número no válido");
            }
        }
        if (gano) System.out.println("¡Enhorabuena! Has necesitado " + (5 - quedan) + " intentos");
        else System.out.println("Lo siento, has perdido. Era el " + aleatorio);
    }
}
