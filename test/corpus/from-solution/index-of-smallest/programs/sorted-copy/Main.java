import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        ArrayList<Integer> nums = new ArrayList<>();
        System.out.println("I need 8 intergers on one line.");
        System.out.print("Enter them here: ");
        while (nums.size() < 8) {
            nums.add(input.nextInt());
        }
        ArrayList<Integer> copy = new ArrayList<>(nums);
        Collections.sort(copy);
        System.out.print(nums.indexOf(copy.get(0)) + "\n");
    }
}
