import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Homework7 {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner kb = new Scanner(System.in);
		System.out.print("Enter the amount of scores: ");
		int amount = kb.nextInt();
		while (amount <= 1 || amount >= 21) {
			System.out.print("Invalid amount. Enter the amount of scores: ");
			amount = kb.nextInt();
		}
		System.out.print("Enter the top mark: ");
		int topMark = kb.nextInt();
		System.out.println("Generating " + amount + " scores out of " + topMark + "...");

		ArrayList<Integer> list = new ArrayList<>();
		int total = 0;
		while (list.size() < amount) {
			int r = ThreadLocalRandom.current().nextInt(1, topMark + 1);
			list.add(r);
			total += r;
		}
		System.out.println("Random order: " + list);
		Collections.sort(list);
		System.out.println("Sorted order: " + list);

		double median = list.get(amount / 2);
		if (amount % 2 == 0)
			median = (median + list.get(amount / 2 - 1)) / 2;
		System.out.println("Highest score: " + Collections.max(list));
		System.out.println("Lowest score: " + Collections.min(list));
		System.out.println("Range: " + (Collections.max(list) - Collections.min(list)));
		System.out.println("Mean score: " + String.format("%.3f", total * 1.0 / amount));
		System.out.println("Median score: " + median);
	}

}
