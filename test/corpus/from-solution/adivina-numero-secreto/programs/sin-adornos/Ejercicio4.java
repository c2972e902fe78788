import java.io.*;
import java.util.Random;

public class Ejercicio4 {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int numSecreto = new Random().nextInt(20)+1;
		int cont=0;
		while(true) {
			System.out.print("Introduce un numero: ");
			int n = Integer.parseInt(br.readLine().trim());
			if(n<=0) {
				System.out.println("Error, fuera del rango");
			}else if(n>20) {
				System.out.println("Error, fuera del rango");
			}else {
				cont++;
				if(n==numSecreto) {
					System.out.println("Correcto, felicidades. Intentos: "+cont);
					return;
				}
				if(n<numSecreto) System.out.println("Tu numero es menor que el secreto");
				else System.out.println("Tu numero es mayor que el secreto");
				if(cont==5) {
					System.out.println("El secreto era "+numSecreto);
					System.out.println("Has perdido");
					return;
				}
			}
		}
	}
}
