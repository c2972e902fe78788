import java.util.*;

public class PayoffPlanner {
    static Scanner console = new Scanner(System.in);
    static final String LINE = "+-----+------------+------------+------------+------------+";

    static double ask(String question) {
        System.out.println(question);
        System.out.print("> ");
        return console.nextDouble();
    }

    static double toPenny(double d) {
        return Math.floor(d * 100 + 0.5000001) / 100;
    }

    static String cash(double d) {
        return String.format("$%.2f", toPenny(d));
    }

    public static void main(String[] args) {
        System.out.println("$$$$$$$$  PAYOFF PLANNER  $$$$$$$$");
        System.out.println("Let's see what borrowing really costs.\n");
        double debt, apr;
        int term;
        while ((debt = ask("How much are you borrowing?")) < 100) {
            System.out.println("Too small! We lend 100 or more.");
        }
        while ((apr = ask("What is the yearly percentage?")) < 0 || apr > 30) {
            System.out.println("No good, keep it between 0 and 30.");
        }
        while ((term = (int) ask("How long is the term, in months?")) < 2 || term > 24) {
            System.out.println("Sorry, terms run between 2 and 24.");
        }

        double monthly = apr / 100 / 12;
        double growth = Math.pow(1 + monthly, term);
        double bill = toPenny(apr > 0 ? debt * monthly * growth / (growth - 1) : debt / term);
        System.out.println("\nEach month you will owe " + cash(bill));
        System.out.println(LINE);
        System.out.println("| No. |    You pay |   Interest |   Paid off | Still owed |");
        System.out.println(LINE);
        double spent = 0, cost = 0;
        int no = 0;
        while (no < term) {
            no++;
            double charge = toPenny(debt * monthly);
            double paidOff = no < term ? bill - charge : debt;
            debt = toPenny(debt - paidOff);
            spent += paidOff + charge;
            cost += charge;
            System.out.printf("| %3d | %10s | %10s | %10s | %10s |%n", no, cash(paidOff + charge), cash(charge), cash(paidOff), cash(debt));
        }
        System.out.println(LINE);
        System.out.println("Altogether you hand over " + cash(spent));
        System.out.println("Of that, the bank keeps " + cash(cost) + " as interest");
        System.out.println("Good luck!");
    }
}
