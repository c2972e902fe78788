import java.util.Random;
import java.util.Scanner;

public class SlotMachine {
    public static String getWord(int n) {
        switch (n) {
            case 0: return "Cherry";
            case 1: return "Orange";
            case 2: return "Plum";
            case 3: return "Bell";
            case 4: return "Melon";
            default: return "Bar";
        }
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random random = new Random();
        double money = 50.0, entered = 0, winnings = 0;
        char repeat = 'y';
        System.out.printf("You are starting with $%.2f%n", money);
        while (repeat == 'y') {
            System.out.print("How much money would you like to insert? ");
            double amount = keyboard.nextDouble();
            while (amount < 1 || amount > money) {
                System.out.printf("ERROR: the amount must be between $1.00 and $%.2f%n", money);
                System.out.print("How much money would you like to insert? ");
                amount = keyboard.nextDouble();
            }
            int x = random.nextInt(6), y = random.nextInt(6), z = random.nextInt(6);
            System.out.println("\n" + getWord(x) + " - " + getWord(y) + " - " + getWord(z) + "\n");
            double prize = 0;
            if (x == y && y == z) prize = amount * 10;
            else if (x == y || y == z || x == z) prize = amount * 2;
            money += prize - amount;
            entered += amount;
            winnings += prize;
            System.out.printf("Amount won: $%.2f%n", prize);
            System.out.printf("Money remaining: $%.2f%n", money);
            if (money <= 0) {
                System.out.println("You have run out of money.");
                break;
            }
            System.out.print("Do you want to spin again? Enter y or n: ");
            repeat = keyboard.next().toLowerCase().charAt(0);
        }
        System.out.printf("%nTotal amount entered: $%.2f%n", entered);
        System.out.printf("Total amount won: $%.2f%n", winnings);
    }
}
