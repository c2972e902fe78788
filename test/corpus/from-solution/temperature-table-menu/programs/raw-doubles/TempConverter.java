import java.util.Scanner;

public class TempConverter {
    static double toF(double c) { return c * 9.0 / 5.0 + 32; }
    static double toC(double f) { return (f - 32) * (5.0 / 9.0); }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int option = 0;
        while (option != 4) {
            System.out.println("\nMENU\n1) Celsius -> Fahrenheit\n2) Fahrenheit -> Celsius\n3) Print a table\n4) Exit");
            System.out.println("Select an option:");
            option = in.nextInt();
            if (option == 1) {
                System.out.println("Enter the temperature in Celsius:");
                double c = in.nextDouble();
                System.out.println(c + " degrees Celsius is " + toF(c) + " degrees Fahrenheit");
            } else if (option == 2) {
                System.out.println("Enter the temperature in Fahrenheit:");
                double f = in.nextDouble();
                System.out.println(f + " degrees Fahrenheit is " + toC(f) + " degrees Celsius");
            } else if (option == 3) {
                System.out.println("Start at:");
                int start = in.nextInt();
                System.out.println("End at:");
                int end = in.nextInt();
                System.out.println("Celsius\tFahrenheit");
                for (int i = start; i <= end; i += 5) System.out.println(i + "\t" + toF(i));
            } else if (option != 4) System.out.println("That is not a valid option!");
        }
    }
}
