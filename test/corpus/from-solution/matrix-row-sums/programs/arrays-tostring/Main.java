import java.util.*;

public class Main {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		System.out.println("How many rows do you want?");
		int r = scan.nextInt();
		System.out.println("How many colums do you want?");
		int c = scan.nextInt();
		int[][] arr = new int[r][c];
		int[][] flip = new int[c][r];
		int[] rs = new int[r];
		int[] cs = new int[c];
		for(int i=0;i<r;i++){
			for(int j=0;j<c;j++){
				System.out.println("Type the value for ["+i+"]["+j+"]");
				arr[i][j]=scan.nextInt();
				flip[j][i]=arr[i][j];
				rs[i]+=arr[i][j];
				cs[j]+=arr[i][j];
			}
		}
		System.out.println("Your array is");
		for(int i=0;i<r;i++) System.out.println(Arrays.toString(arr[i]));
		System.out.println("The transpose is");
		for(int i=0;i<c;i++) System.out.println(Arrays.toString(flip[i]));
		System.out.println("The rows add up to "+Arrays.toString(rs));
		System.out.println("The colums add up to "+Arrays.toString(cs));
	}
}
