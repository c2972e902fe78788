import java.util.Arrays;
import java.util.Scanner;
public class Main
{
	public static void main(String[] args)
	{
		System.out.print("Badges: ");
		Scanner line = new Scanner(new Scanner(System.in).nextLine());
		int[] a = new int[20];
		int n = 0;
		while(line.hasNextInt()) a[n++] = line.nextInt();

		System.out.print("Cleaned up list: ");
		for(int i=0;i<n;i++){
			boolean first = true;
			for(int j=0;j<i;j++)
				if(a[j]==a[i]) first = false;
			if(first) System.out.print(a[i]+"  ");
		}
		System.out.println("\n"+n+" scans were read");
		Arrays.sort(a,0,n);
		String out = "";
		int i = 0;
		while(i<n){
			int j = i;
			while(j<n && a[j]==a[i]) j++;
			if(j-i>1) out += a[i]+" (x"+(j-i)+") ";
			i = j;
		}
		if(out.equals("")) System.out.println("Duplicates: none");
		else System.out.println("Duplicates: "+out);
	}
}
