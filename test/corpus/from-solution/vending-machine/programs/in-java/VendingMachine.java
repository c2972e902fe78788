import java.util.Scanner;

public class VendingMachine {
    private final String[] products = {"Chips", "Candy", "Soda"};
    private final int[] prices = {85, 60, 125};
    private final int[] inventory = {2, 3, 1};
    private final Scanner scan = new Scanner(System.in);
    private int numSold;
    private int revenue;

    private int askProduct() {
        System.out.println("--- MENU ---");
        for (int i = 0; i < products.length; i++) {
            System.out.println((i + 1) + ". " + products[i] + " - " + prices[i] + " cents (" + inventory[i] + " remaining)");
        }
        System.out.println("0. Exit");
        System.out.println("Enter your choice:");
        return scan.nextInt();
    }

    private void purchase(int index) {
        int balance = prices[index];
        while (balance > 0) {
            System.out.println("Amount due: " + balance + " cents");
            System.out.println("Please insert a coin:");
            int coin = scan.nextInt();
            boolean accepted = coin == 5 || coin == 10 || coin == 25 || coin == 100;
            if (accepted) {
                balance -= coin;
            } else {
                System.out.println("Coin not accepted.");
            }
        }
        inventory[index]--;
        numSold++;
        revenue += prices[index];
        System.out.println("Please take your " + products[index] + ".");
        int change = Math.abs(balance);
        if (change == 0) {
            System.out.println("Exact amount, no change.");
            return;
        }
        System.out.println("Change: " + change + " cents");
        String[] coinNames = {"Quarters", "Dimes", "Nickels"};
        int[] coinValues = {25, 10, 5};
        for (int c = 0; c < 3; c++) {
            System.out.println(coinNames[c] + ": " + change / coinValues[c]);
            change %= coinValues[c];
        }
    }

    public static void main(String[] args) {
        VendingMachine vm = new VendingMachine();
        int choice = vm.askProduct();
        while (choice != 0) {
            if (choice < 1 || choice > 3) {
                System.out.println("Invalid selection.");
            } else if (vm.inventory[choice - 1] == 0) {
                System.out.println(vm.products[choice - 1] + " is out of stock.");
            } else {
                vm.purchase(choice - 1);
            }
            choice = vm.askProduct();
        }
        System.out.println("Number of items sold: " + vm.numSold);
        System.out.println("Total sales: " + vm.revenue + " cents");
        System.out.println("Thank you!");
    }
}
