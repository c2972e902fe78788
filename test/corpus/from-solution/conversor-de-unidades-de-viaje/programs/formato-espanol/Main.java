import java.util.*;

public class Main {
	static final Locale ES = new Locale("es", "ES");

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in).useLocale(Locale.US); //si no, no me coge el punto
		System.out.print("1 - km a mi\n2 - kg a lb\n3 - L a gal\n4 - C a F\n\nIntroduce el tipo de conversión: ");
		int tipo = sc.nextInt();
		if(tipo<1 || tipo>4) {
			System.out.println("ERROR. Tiene que ser un número del 1 al 4");
			return;
		}
		System.out.print("Introduce la medida: ");
		double x = sc.nextDouble();
		if(x<0 && tipo!=4) {
			System.out.println("ERROR. No se admiten negativos");
			return;
		}
		if(tipo==1) System.out.printf(ES, "%.2f km = %.2f mi%n", x, x/1.609344);
		if(tipo==2) System.out.printf(ES, "%.2f kg = %.2f lb%n", x, x*2.20462);
		if(tipo==3) System.out.printf(ES, "%.2f L = %.2f gal%n", x, x/3.78541);
		if(tipo==4) System.out.printf(ES, "%.2f C = %.2f F%n", x, x*9/5+32);
		sc.close();
	}
}
