import java.util.Scanner;

public class Receipt {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("Enter the charge for the meal: $");
        double charge = kb.nextDouble();
        System.out.print("What % do you want to tip? ");
        int p = kb.nextInt();
        double tax = charge * .07;
        double tip = charge * (p / 100.0);
        System.out.println("\n------ RECIEPT ------");
        System.out.printf("Subtotal    $%8.2f\n", charge);
        System.out.printf("Tax (7%%)    $%8.2f\n", tax);
        System.out.printf("Tip (%d%%)   $%8.2f\n", p, tip);
        System.out.println("---------------------");
        System.out.printf("TOTAL       $%8.2f\n", charge+tax+tip);
    }
}
