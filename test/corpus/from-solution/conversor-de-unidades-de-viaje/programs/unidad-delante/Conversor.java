import java.util.Scanner;

public class Conversor {

    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        int opcion;
        double cant, res = 0;
        String uni = "";
        System.out.println("****** MENU ******");
        System.out.println("1.- Kilometros a Millas");
        System.out.println("2.- Kilogramos a Libras");
        System.out.println("3.- Litros a Galones");
        System.out.println("4.- Centigrados a Fahrenheit");
        System.out.println("Digite una opcion:");
        opcion = Integer.parseInt(teclado.nextLine().trim());
        if (opcion >= 1 && opcion <= 4) {
            System.out.println("Digite la cantidad:");
            cant = Double.parseDouble(teclado.nextLine());
            switch (opcion) {
                case 1: res = cant / 1.609344; uni = "millas"; break;
                case 2: res = cant * 2.20462; uni = "libras"; break;
                case 3: res = cant / 3.78541; uni = "galones"; break;
                case 4: res = (cant * 9 / 5) + 32; uni = "Fahrenheit"; break;
            }
            if (cant < 0 && opcion < 4) {
                System.out.println("Cantidad invalida");
            } else {
                System.out.println("La cantidad en " + uni + " es: " + Math.round(res * 100.0) / 100.0);
            }
        } else {
            System.out.println("Opcion invalida");
        }
    }
}
